package dev.rayscope.content;

import dev.rayscope.assets.ModelLibrary;
import java.util.Optional;

/** What the command line asks the window to open. */
public interface Launch {
    /** Asks for nothing, so the window goes on where it left off. */
    Launch RESUME = (models, last) -> Optional.empty();

    /** Reads whatever files it needs. It builds on the last state, so that other lessons keep their places. */
    Optional<Workspace> workspace(ModelLibrary models, Workspace last);
}
