/** Figures as plain data. Elements carry a role, and whoever draws them picks the colours. */
@NullMarked
package dev.rayscope.lesson.figure;

import org.jspecify.annotations.NullMarked;
