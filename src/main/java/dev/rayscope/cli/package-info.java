/** The command line. No command but {@code open} needs a display. */
@NullMarked
package dev.rayscope.cli;

import org.jspecify.annotations.NullMarked;
