package dev.rayscope.ui.state;

import static java.util.Objects.requireNonNull;

import dev.rayscope.content.Block;
import dev.rayscope.content.Excerpt;
import dev.rayscope.content.Page;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.export.Typeset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A page, with the slow parts of showing it already done off the FX thread. */
public record Presentation(
        Page page,
        List<Block> text,
        List<Block> mistakeText,
        List<Excerpt> code,
        Map<String, Typeset> formulas,
        double textSize,
        List<Mesh> clipped) {
    /** Formulas are typeset this many times larger than they are shown, which keeps them crisp. */
    public static final double OVERSAMPLING = 2;

    private static final double FORMULA_SIZE = 1.24;

    /** The pictures alone. */
    static Presentation withoutText(Page page, List<Mesh> clipped) {
        return new Presentation(page, List.of(), List.of(), List.of(), Map.of(), 0, clipped);
    }

    public static Presentation of(Page page, List<Mesh> clipped, double textSize) {
        List<Block> text = page.text();
        List<Block> mistakeText = page.mistakeText();
        double size = OVERSAMPLING * FORMULA_SIZE * textSize;
        Map<String, Typeset> formulas = new HashMap<>();
        for (Block block : Stream.concat(text.stream(), mistakeText.stream()).toList()) {
            if (block instanceof Block.Formula formula) {
                formulas.put(formula.tex(), Typeset.of(formula.tex(), size, false));
            }
            block.spans().stream()
                    .filter(span -> span.face() == Block.Face.MATH)
                    .forEach(span -> formulas.put(span.text(), Typeset.of(span.text(), size, true)));
        }
        return new Presentation(
                page,
                text,
                mistakeText,
                Stream.concat(page.wrongCode().stream(), page.code().stream()).toList(),
                formulas,
                textSize,
                clipped);
    }

    public Typeset formula(String tex) {
        return requireNonNull(formulas.get(tex));
    }
}
