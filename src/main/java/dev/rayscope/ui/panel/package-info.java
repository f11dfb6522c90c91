/** The views of a step's words, numbers, code and controls. */
@NullMarked
package dev.rayscope.ui.panel;

import org.jspecify.annotations.NullMarked;
