/** Draws figures and formulas without JavaFX. The window paints its marks through the same code. */
@NullMarked
package dev.rayscope.export;

import org.jspecify.annotations.NullMarked;
