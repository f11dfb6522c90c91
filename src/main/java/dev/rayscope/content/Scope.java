package dev.rayscope.content;

import dev.rayscope.core.math.Checks;
import dev.rayscope.lesson.Kind;
import dev.rayscope.lesson.Param;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.ShownMatrix;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names that a step's text can use: its own quantities, those of the other steps, and facts about the scene. */
final class Scope {
    private static final Pattern CONDITION =
            Pattern.compile("\\{\\{([#^])([\\w.=-]+)}}(.*?)\\{\\{/\\2}}", Pattern.DOTALL);

    private final Map<String, Quantity> quantities = new HashMap<>();
    private final Map<String, String> params = new HashMap<>();

    /** A name that several steps use means this step's, or else the latest before it. */
    Scope(List<Step> steps, int current, Values values, List<Param> allParams) {
        for (int i = 1; i <= steps.size(); i++) {
            quantities.putAll(steps.get((current + i) % steps.size()).quantities());
        }
        allParams.stream()
                .filter(param -> param.kind() instanceof Kind.Choice)
                .forEach(param -> params.put(param.id(), param.text(values)));
        params.put("vectors", ShownMatrix.usesRowVectors(values.scene().convention()) ? "rows" : "columns");
    }

    /** Such as {@code ndc.x} or {@code worldRay.origin}. */
    Optional<Quantity> find(String path) {
        List<String> names = List.of(path.split("\\.", -1));
        Optional<Quantity> quantity = Optional.ofNullable(quantities.get(names.get(0)));
        for (String part : names.subList(1, names.size())) {
            quantity = quantity.flatMap(whole -> whole.part(part));
        }
        return quantity;
    }

    Quantity get(String path) {
        return find(path).orElseThrow(() -> new IllegalArgumentException("there is no quantity named " + path));
    }

    /** Keeps {{#name}}…{{/name}} where the name holds, and {{^name}}…{{/name}} where it does not. */
    String resolveConditions(String text) {
        return CONDITION.matcher(text).replaceAll(match -> {
            boolean kept = holds(match.group(2)) == match.group(1).equals("#");
            return kept ? Matcher.quoteReplacement(resolveConditions(match.group(3))) : "";
        });
    }

    /** A quantity that is true, or a parameter with a value, as in {@code projection=perspective}. */
    private boolean holds(String condition) {
        int equals = condition.indexOf('=');
        if (equals < 0) {
            return get(condition).isTrue();
        }
        String value = params.get(condition.substring(0, equals));
        Checks.require(value != null, "there is no parameter in the condition " + condition);
        return condition.substring(equals + 1).equals(value);
    }
}
