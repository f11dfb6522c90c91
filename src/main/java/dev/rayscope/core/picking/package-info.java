/** From a click to the triangle under it. {@link dev.rayscope.core.picking.Picker} is the place to start. */
@NullMarked
package dev.rayscope.core.picking;

import org.jspecify.annotations.NullMarked;
