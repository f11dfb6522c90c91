package dev.rayscope.export;

import dev.rayscope.assets.UserFiles;
import java.io.IOException;
import java.io.InputStream;

/** The fonts that ship with Rayscope, so that figures are laid out alike everywhere. */
public enum Typeface {
    TEXT("inter/Inter-Regular.otf"),
    STRONG("inter/Inter-Bold.otf"),
    CODE("jetbrains_mono/JetBrainsMono-Regular.ttf");

    private final String file;

    Typeface(String file) {
        this.file = file;
    }

    public InputStream open() throws IOException {
        return UserFiles.builtIn("com/formdev/flatlaf/fonts/" + file);
    }
}
