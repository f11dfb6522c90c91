/** The window's state, and the threads that compute and read files for it. */
@NullMarked
package dev.rayscope.ui.state;

import org.jspecify.annotations.NullMarked;
