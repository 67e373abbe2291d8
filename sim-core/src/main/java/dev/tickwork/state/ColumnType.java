package dev.tickwork.state;

/** What a column holds. The order is part of the save format. */
enum ColumnType {
    FLOAT,
    INT,
    LONG,
    ENTITY,
    SYMBOL,
    VALUE
}
