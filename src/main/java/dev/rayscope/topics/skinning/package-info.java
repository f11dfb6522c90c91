/** The skinning lesson: linear blend and dual quaternions side by side, for one vertex. */
@NullMarked
package dev.rayscope.topics.skinning;

import org.jspecify.annotations.NullMarked;
