/** The three lessons on terrain, and the landscape that they share. */
@NullMarked
package dev.rayscope.topics.terrain;

import org.jspecify.annotations.NullMarked;
