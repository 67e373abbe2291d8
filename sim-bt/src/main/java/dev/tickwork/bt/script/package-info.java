/** Movement scripts: fixed patterns of moving and firing, as the enemies of a shooter follow. */
@NullMarked
package dev.tickwork.bt.script;

import org.jspecify.annotations.NullMarked;
