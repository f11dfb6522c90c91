package dev.rayscope.topics.terrain.queries;

import dev.rayscope.core.geometry.TriangleHit;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.image.Srgb;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.terrain.Ground;
import dev.rayscope.core.terrain.QueryLog;
import dev.rayscope.core.terrain.Terrain;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Mark;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Style;
import dev.rayscope.topics.terrain.Patches;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A map of a square of the terrain, with a key beside it. */
final class TopDown {
    private static final int MOST_PIXELS = 256;

    private final Survey survey;
    private final Words words;
    private final Plot plot;
    private final Sketch sketch = new Sketch();
    private int keys;

    TopDown(Survey survey, Aabb area, Patches.Colours colours, Words words) {
        this.survey = survey;
        this.words = words;
        int x = (int) Math.floor(area.min().x());
        int z = (int) Math.floor(area.min().z());
        int size = (int)
                Math.ceil(Math.max(1, Math.max(area.max().x() - x, area.max().z() - z)));
        plot = new Plot(new Vec2(8, 8), new Vec2(262, 262), new Interval(x, x + size), new Interval(z, z + size));
        Terrain terrain = survey.land().terrain();
        int side = Math.min(size, MOST_PIXELS);
        // On a large map, most pixels would otherwise land on the blocks' dark borders.
        int off = size > 2 * side ? 1 : 0;
        Bitmap picture = survey.stock()
                .maps
                .get(
                        List.of(terrain, colours.inputs(x, z, size), x, z, size),
                        () -> Bitmap.of(
                                side,
                                side,
                                (i, j) -> shaded(
                                        terrain, colours, x + off + i * size / side, z + off + j * size / side)));
        sketch.picture(picture, plot.start(), plot.end(), true);
    }

    /** Lit from the top left, and see-through, so that marks stand out in either theme. */
    private static int shaded(Terrain terrain, Patches.Colours colours, int x, int z) {
        if (x < 0 || z < 0 || x >= terrain.width() || z >= terrain.depth()) {
            return 0;
        }
        Vector3f colour = Srgb.decodeColour(colours.at(terrain, x, z)).mul((float)
                Math.max(0.15, terrain.normal(x, z, 1).dot(new Vec3(-0.6, 0.8, -0.6))));
        int opacity = colours instanceof LevelColours ? 0xE0 : 0x70;
        return opacity << 24 | Srgb.encodeColour(colour.x, colour.y, colour.z);
    }

    private Vec2 at(Vec3 point) {
        return plot.at(plot.xs().clamp(point.x()), plot.ys().clamp(point.z()));
    }

    private boolean shows(Vec3 point) {
        return plot.shows(new Vec2(point.x(), point.z()));
    }

    TopDown box(Aabb box, Style style) {
        Vec2 size = at(box.max()).minus(at(box.min()));
        if (size.x() > 0 && size.y() > 0) {
            sketch.rectangle(at(box.min()), at(box.max()), style);
        }
        return this;
    }

    TopDown nodes(List<QueryLog.Node> nodes) {
        nodes.stream()
                .filter(node -> !node.entered())
                .forEach(node -> box(node.box(), Style.thin(Role.REJECTED).faded(0.8)));
        nodes.stream()
                .filter(QueryLog.Node::entered)
                .forEach(node -> box(node.box(), Style.line(Role.BOUNDS).filled(0.04)));
        long entered = nodes.stream().filter(QueryLog.Node::entered).count();
        return key(Role.BOUNDS, "key.entered", entered).key(Role.REJECTED, "key.rejected", nodes.size() - entered);
    }

    TopDown triangles(Ground ground, IntStream triangles, Style style) {
        triangles
                .mapToObj(ground::triangle)
                .filter(triangle -> triangle.corners().stream().allMatch(this::shows))
                .forEach(triangle ->
                        sketch.shape(triangle.corners().stream().map(this::at).toList(), style));
        return this;
    }

    TopDown ray() {
        Ray ray = survey.ray();
        TriangleHit hit = survey.hit();
        Vec3 end = ray.at(hit == null ? survey.land().scene().camera().lens().far() : hit.t());
        plot.line(
                sketch, new Vec2(ray.origin().x(), ray.origin().z()), new Vec2(end.x(), end.z()), Style.line(Role.RAY));
        if (shows(ray.origin())) {
            sketch.point(at(ray.origin()), words.get("figure.eye"), Role.CAMERA);
        }
        if (hit != null && shows(end)) {
            sketch.dot(at(end), Role.RAY, Mark.Symbol.SMALL_DISC);
        }
        return this;
    }

    TopDown key(Role role, String key, Object... arguments) {
        sketch.label(new Vec2(266, 22 + 24 * keys++), words.get(key, arguments), role, Anchor.RIGHT);
        return this;
    }

    TopDown swatch(int colour, String key, Object... arguments) {
        double y = 22 + 24 * keys++;
        sketch.picture(
                        Bitmap.of(1, 1, (i, j) -> 0xFF000000 | colour),
                        new Vec2(270, y - 6),
                        new Vec2(282, y + 6),
                        false)
                .label(new Vec2(282, y), words.get(key, arguments), Role.INK, Anchor.RIGHT);
        return this;
    }

    Diagram diagram(String titleKey) {
        return sketch.diagram(words.get(titleKey));
    }
}
