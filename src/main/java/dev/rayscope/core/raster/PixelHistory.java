package dev.rayscope.core.raster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Every fragment that reached one pixel, in order, and the pixel as they left it. */
public record PixelHistory(List<Entry> fragments, Framebuffer result) {
    /** One fragment. Its shader shaded nothing else, so the shader's fields are the working for this fragment. */
    public record Entry(
            Draw draw,
            int triangle,
            float depth,
            float depthBefore,
            List<Float> varyings,
            Vector4fc colour,
            @Nullable FragmentShader shader,
            Outcome outcome) {}

    /** The last fragment that was written. */
    public Optional<Entry> winner() {
        return fragments.stream()
                .filter(entry -> entry.outcome == Outcome.WRITTEN)
                .reduce((earlier, later) -> later);
    }

    static final class Recorder {
        final List<Entry> entries = new ArrayList<>();

        void record(Draw draw, Fragment fragment, @Nullable FragmentShader shader, float depthBefore, Outcome outcome) {
            List<Float> varyings = IntStream.range(0, draw.vertexShader().varyings())
                    .mapToObj(fragment::varying)
                    .toList();
            entries.add(new Entry(
                    draw,
                    fragment.triangle,
                    fragment.depth,
                    depthBefore,
                    varyings,
                    new Vector4f(fragment.colour(0)),
                    shader,
                    outcome));
        }
    }
}
