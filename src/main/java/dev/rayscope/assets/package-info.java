/** Reads users' files: models, images, scenes and tables. Anything wrong with one is a {@link dev.rayscope.assets.BadInputException}. */
@NullMarked
package dev.rayscope.assets;

import org.jspecify.annotations.NullMarked;
