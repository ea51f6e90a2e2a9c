/* Disjoint sets of small numbers. The largest member stands for its set. */
#pragma once

static inline void sets_init(int *parent, int count) {
    for (int i = 0; i < count; i++)
        parent[i] = i;
}

static inline int sets_find(int *parent, int member) {
    while (parent[member] != member) {
        parent[member] = parent[parent[member]];
        member = parent[member];
    }
    return member;
}

static inline void sets_join(int *parent, int one, int another) {
    one = sets_find(parent, one);
    another = sets_find(parent, another);
    if (one < another)
        parent[one] = another;
    else
        parent[another] = one;
}
