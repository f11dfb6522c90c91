/** Theme, sizes and small shared widgets. */
@NullMarked
package dev.rayscope.ui.look;

import org.jspecify.annotations.NullMarked;
