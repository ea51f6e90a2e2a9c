/* Points that are named by a column's letter and a row's number. */
#pragma once

#include "core/naming.h"

extern const Naming by_coordinates;

/* "c3" */
Name point_id(Point point);

/* "C" and "C3", or "Charlie" and "Charlie 3". */
Name column_name(int column, Voice voice);
Name point_name(Point point, Voice voice);

/* In steps along rows and columns. */
int grid_distance(Point from, Point to);
