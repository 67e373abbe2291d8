/** Reads the XML of BehaviorTree.CPP version 4, and writes projects for its editor, Groot2. */
@NullMarked
package dev.tickwork.bt.btcpp;

import org.jspecify.annotations.NullMarked;
