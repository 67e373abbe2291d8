/** Writing files safely. It serves Tickwork's own modules, and is no part of the API. */
@NullMarked
package dev.tickwork.files;

import org.jspecify.annotations.NullMarked;
