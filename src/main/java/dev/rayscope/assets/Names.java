package dev.rayscope.assets;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Choices as people type them, in any letter case. */
public final class Names {
    private Names() {}

    /** An enum constant's id: lower case, with hyphens. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> List<String> all(Class<E> type) {
        return Arrays.stream(type.getEnumConstants()).map(Names::of).toList();
    }

    public static <E extends Enum<E>> E parse(Class<E> type, String text) {
        return type.getEnumConstants()[all(type).indexOf(choose(all(type), text))];
    }

    /** The option that the text names, spelt as the list spells it. */
    public static String choose(List<String> options, String text) {
        return options.contains(text)
                ? text
                : options.stream()
                        .filter(text.strip()::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException(
                                Numbers.quote(text) + " is not one of " + String.join(", ", options)));
    }

    public static boolean parseFlag(String text) {
        return List.of("true", "yes", "on").contains(choose(List.of("true", "false", "yes", "no", "on", "off"), text));
    }
}
