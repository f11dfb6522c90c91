package dev.rayscope.lesson;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Short texts by key, with {0}, {1} and so on to fill in. A lesson's own fall back on the interface's. */
public final class Words {
    public static final Words INTERFACE =
            new Words(ResourceBundle.getBundle("dev.rayscope.interface", Locale.ROOT), null);

    private static final Pattern SLOT = Pattern.compile("\\{(\\d)}");

    private final ResourceBundle bundle;
    private final @Nullable Words fallback;

    private Words(ResourceBundle bundle, @Nullable Words fallback) {
        this.bundle = bundle;
        this.fallback = fallback;
    }

    /** From the text of a properties file. */
    public static Words parse(String properties) {
        try {
            return new Words(new PropertyResourceBundle(new StringReader(properties)), INTERFACE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean has(String key) {
        return bundle.containsKey(key) || (fallback != null && fallback.has(key));
    }

    /** Arguments are written as quantities are. */
    public String get(String key, @Nullable Object... arguments) {
        if (fallback != null && !bundle.containsKey(key)) {
            return fallback.get(key, arguments);
        }
        return SLOT.matcher(bundle.getString(key))
                .replaceAll(
                        slot -> Matcher.quoteReplacement(Quantity.text(arguments[Integer.parseInt(slot.group(1))])));
    }
}
