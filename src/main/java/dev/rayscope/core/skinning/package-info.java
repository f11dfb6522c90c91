/** Skeletons, clips, and the two ways of making a skin follow them: linear blend and dual quaternions. */
@NullMarked
package dev.rayscope.core.skinning;

import org.jspecify.annotations.NullMarked;
