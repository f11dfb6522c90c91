/** Pictures held in memory. */
@NullMarked
package dev.rayscope.core.image;

import org.jspecify.annotations.NullMarked;
