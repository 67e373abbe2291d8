/** Imports the text trees of gdx-ai. */
@NullMarked
package dev.tickwork.bt.gdx;

import org.jspecify.annotations.NullMarked;
