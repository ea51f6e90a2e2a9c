/* Points that are named by a column's letter and a row's number. */
#pragma once

#include "core/naming.h"

extern const Naming by_coordinates;

/* "c3" */
ShortString point_id(Point point);

/* "C" and "C3", or "Charlie" and "Charlie 3". */
ShortString column_name(int column, Perspective pov);
ShortString point_name(Point point, Perspective pov);

/* In steps along rows and columns. */
int grid_distance(Point from, Point to);
