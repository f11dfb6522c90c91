/** The views that draw figures. */
@NullMarked
package dev.rayscope.ui.figure;

import org.jspecify.annotations.NullMarked;
