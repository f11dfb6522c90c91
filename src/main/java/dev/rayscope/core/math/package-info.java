/** Vectors, rays, boxes, and the matrices that lead from an object to a pixel. Matrices act on column vectors. */
@NullMarked
package dev.rayscope.core.math;

import org.jspecify.annotations.NullMarked;
