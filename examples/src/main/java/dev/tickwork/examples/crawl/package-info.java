/** A hero who fights through a generated dungeon, key by key. */
@NullMarked
package dev.tickwork.examples.crawl;

import org.jspecify.annotations.NullMarked;
