package dev.rayscope.topics.terrain.brushes;

import static java.util.Objects.requireNonNull;

import dev.rayscope.assets.Names;
import dev.rayscope.core.brushes.BuiltInMask;
import dev.rayscope.core.brushes.ImageMask;
import dev.rayscope.core.brushes.Mask;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.math.Checks;
import dev.rayscope.lesson.Kind;
import dev.rayscope.lesson.Memo;
import dev.rayscope.lesson.Setting;
import dev.rayscope.lesson.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The built-in masks and the user's. Those are kept as text, "name:data " for each, and only ever added to. */
record MaskLibrary(String text, Map<String, Mask> masks) {
    static final Setting<String> SETTING = new Setting<>("masks", new Kind.Text(), "");

    private static final int MOST_OWN = 32;
    private static final Memo<String, MaskLibrary> PARSED = new Memo<>(2);

    static MaskLibrary in(Values values) {
        String text = SETTING.in(values);
        return PARSED.get(text, () -> parse(text));
    }

    private static MaskLibrary parse(String text) {
        Map<String, Mask> masks = new LinkedHashMap<>();
        Stream.of(BuiltInMask.values()).forEach(mask -> masks.put(Names.of(mask), mask));
        for (String entry : text.isEmpty() ? new String[0] : text.strip().split(" ", -1)) {
            String[] parts = entry.split(":", -1);
            Checks.require(
                    parts.length == 2 && parts[0].equals(tidy(parts[0])) && !masks.containsKey(parts[0]),
                    "each mask must be NAME:DATA, with a name of its own");
            masks.put(parts[0], ImageMask.parse(parts[1]));
        }
        Checks.require(
                masks.size() <= BuiltInMask.values().length + MOST_OWN,
                "the library has room for " + MOST_OWN + " masks of your own");
        return new MaskLibrary(text, masks);
    }

    private static String tidy(String name) {
        String tidy = name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
        return tidy.isEmpty() ? "mask" : tidy;
    }

    List<String> names() {
        return List.copyOf(masks.keySet());
    }

    Mask named(String name) {
        return requireNonNull(masks.get(Names.choose(names(), name)));
    }

    /** With one more at the end, under a name like the one given. */
    MaskLibrary with(String name, Bitmap picture) {
        String free = tidy(name);
        for (int i = 2; masks.containsKey(free); i++) {
            free = tidy(name + "-" + i);
        }
        return parse(text + free + ":" + ImageMask.of(picture).text() + " ");
    }
}
