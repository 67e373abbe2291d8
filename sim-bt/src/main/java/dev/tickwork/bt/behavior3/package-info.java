/** Imports the trees and projects of behavior3. */
@NullMarked
package dev.tickwork.bt.behavior3;

import org.jspecify.annotations.NullMarked;
