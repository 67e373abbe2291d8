/** What minds are made of: conditions, actions, expressions and the blackboard. */
@NullMarked
package dev.tickwork.logic;

import org.jspecify.annotations.NullMarked;
