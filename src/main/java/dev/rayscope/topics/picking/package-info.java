/** The picking lesson: eight stages from a click to a triangle, and fifteen ways to get them wrong. */
@NullMarked
package dev.rayscope.topics.picking;

import org.jspecify.annotations.NullMarked;
