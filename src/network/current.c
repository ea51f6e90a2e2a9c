/* Finds the current in each edge. Kirchhoff's equations form a symmetric positive definite system,
 * solved here as L D L^T. On a grid, nodes are numbered across it, so each row of the matrix starts
 * near its diagonal; no fill occurs before that start, and the work grows as size^4 rather than
 * size^6. */
#include "network/network.h"

#include <string.h>

#include "core/sets.h"

enum { FIXED = -1 };

typedef struct {
    Circuit *circuit;
    int count;
    int unknown[MAX_NODES]; /* each node's row, or FIXED */
    int start[MAX_NODES];   /* each row's first column that is not zero */
    double volts[MAX_NODES];
} Equations;

static double *row_of(const Equations *equations, int row) {
    return &equations->circuit->lower[row * (row + 1) / 2];
}

/* Parts that touch neither terminal carry no current, and would make the matrix singular. */
static void choose_unknowns(const Network *network, Equations *equations) {
    int part[MAX_NODES];
    sets_init(part, MAX_NODES);
    for (int i = 0; i < network->edge_count; i++)
        sets_join(part, network->edges[i].ends[0], network->edges[i].ends[1]);
    equations->count = 0;
    for (int node = 0; node < network->node_count; node++) {
        bool live = sets_find(part, node) == sets_find(part, network->source);
        bool terminal = node == network->source || node == network->sink;
        equations->unknown[node] = live && !terminal ? equations->count++ : FIXED;
    }
}

static void write_equations(const Network *network, Equations *equations) {
    int count = equations->count;
    memset(equations->circuit->lower, 0, (size_t)(count * (count + 1) / 2) * sizeof(double));
    for (int row = 0; row < count; row++)
        equations->start[row] = row;
    for (int i = 0; i < network->edge_count; i++) {
        for (int end = 0; end < 2; end++) {
            int row = equations->unknown[network->edges[i].ends[end]];
            int neighbour = network->edges[i].ends[1 - end];
            int column = equations->unknown[neighbour];
            if (row == FIXED)
                continue;
            row_of(equations, row)[row] += 1;
            equations->volts[row] += neighbour == network->source;
            if (column == FIXED || column > row)
                continue;
            row_of(equations, row)[column] -= 1;
            if (column < equations->start[row])
                equations->start[row] = column;
        }
    }
}

/* Leaves L below the diagonal and D on it. */
static void factor(Equations *equations) {
    const int *start = equations->start;
    for (int i = 0; i < equations->count; i++) {
        double *row = row_of(equations, i);
        for (int j = start[i]; j < i; j++) {
            const double *above = row_of(equations, j);
            double entry = row[j];
            for (int k = start[i] > start[j] ? start[i] : start[j]; k < j; k++)
                entry -= row[k] * above[k];
            row[j] = entry;
        }
        for (int j = start[i]; j < i; j++) {
            double scaled = row[j] / row_of(equations, j)[j];
            row[i] -= scaled * row[j];
            row[j] = scaled;
        }
    }
}

static void substitute(Equations *equations) {
    double *volts = equations->volts;
    for (int i = 0; i < equations->count; i++)
        for (int j = equations->start[i]; j < i; j++)
            volts[i] -= row_of(equations, i)[j] * volts[j];
    for (int i = 0; i < equations->count; i++)
        volts[i] /= row_of(equations, i)[i];
    for (int i = equations->count - 1; i >= 0; i--)
        for (int j = equations->start[i]; j < i; j++)
            volts[j] -= row_of(equations, i)[j] * volts[i];
}

static double volts_at(const Network *network, const Equations *equations, int node) {
    int row = equations->unknown[node];
    return row != FIXED ? equations->volts[row] : node == network->source;
}

void find_currents(const Network *network, Circuit *circuit, double *current) {
    Equations equations = {.circuit = circuit};
    choose_unknowns(network, &equations);
    write_equations(network, &equations);
    factor(&equations);
    substitute(&equations);
    memset(current, 0, (size_t)network->places * sizeof *current);
    for (int i = 0; i < network->edge_count; i++) {
        const Edge *edge = &network->edges[i];
        double drop = volts_at(network, &equations, edge->ends[0]) -
                      volts_at(network, &equations, edge->ends[1]);
        current[edge->place] = drop < 0 ? -drop : drop;
    }
}
