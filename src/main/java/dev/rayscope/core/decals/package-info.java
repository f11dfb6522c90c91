/** Pictures that are stuck onto terrain and models, in four ways. */
@NullMarked
package dev.rayscope.core.decals;

import org.jspecify.annotations.NullMarked;
