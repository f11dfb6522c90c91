/** Wires the lessons to the command line and the window. */
@NullMarked
package dev.rayscope;

import org.jspecify.annotations.NullMarked;
