/** What minds are made of: conditions, actions and expressions, offered by name. */
@NullMarked
package dev.tickwork.logic;

import org.jspecify.annotations.NullMarked;
