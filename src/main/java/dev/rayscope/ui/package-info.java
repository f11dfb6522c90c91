/** The window. It draws whatever a lesson returns, and knows no lesson by name. */
@NullMarked
package dev.rayscope.ui;

import org.jspecify.annotations.NullMarked;
