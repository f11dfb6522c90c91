package dev.rayscope.topics.acceleration;

import dev.rayscope.core.geometry.CrossSection;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.MeshBuilder;
import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.Shapes;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Sphere;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.picking.Hit;
import dev.rayscope.core.picking.ObjectTest;
import dev.rayscope.core.picking.PickTrace;
import dev.rayscope.core.picking.Strategy;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Style;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** The scene cut open along the ray, to show how much empty space a bounding volume holds. */
final class SliceDiagram {
    private static final int MOST_OBJECTS = 24;
    private static final int MOST_SEGMENTS = 3000;
    private static final int RINGS = 24;
    private static final Mesh BALL = Shapes.grid(2 * RINGS, RINGS, Shapes::onSphere);
    private static final Mesh BOX = box();

    private SliceDiagram() {}

    static Diagram of(Scene scene, PickTrace trace, Strategy strategy, Words words) {
        Ray ray = trace.ray().world();
        CrossSection plane = CrossSection.along(ray, scene.camera().up());
        Vec2 centre = plane.flatten(scene.bounds().centre());
        double reach = 0.82 * scene.bounds().radius();
        Plot plot = Plot.fitting(
                List.of(centre.plus(-reach, -reach), centre.plus(reach, reach), new Vec2(centre.x(), 0)),
                new Vec2(12, 12),
                new Vec2(388, 258));
        Sketch sketch = new Sketch();
        for (ObjectTest test : trace.objects().stream().limit(MOST_OBJECTS).toList()) {
            Model model = test.object().model();
            Matrix4dc toWorld = test.target().worldFromLocal();
            draw(
                    sketch,
                    plot,
                    plane.cut(model.drawn(), toWorld),
                    Style.line(strategy.letsThrough(test.local(), model) ? Role.INK : Role.FAINT));
            if (strategy == Strategy.SPHERE) {
                Sphere sphere = model.sphere();
                draw(
                        sketch,
                        plot,
                        plane.cut(
                                BALL,
                                new Matrix4d(toWorld)
                                        .translate(sphere.centre().toJoml())
                                        .scale(sphere.radius())),
                        Style.line(Role.BOUNDS));
            } else if (strategy == Strategy.BOX) {
                Aabb box = model.mesh().bounds();
                draw(
                        sketch,
                        plot,
                        plane.cut(
                                BOX,
                                new Matrix4d(toWorld)
                                        .translate(box.min().toJoml())
                                        .scale(box.size().toJoml())),
                        Style.line(Role.BOUNDS));
            }
        }
        plot.ray(sketch, new Vec2(0, 0), new Vec2(1, 0), Style.bold(Role.RAY));
        Hit hit = trace.hit();
        if (hit != null) {
            sketch.point(
                    plot.at(hit.distance(), 0),
                    words.get("figure.hit", hit.object().name(), Integer.toString(hit.triangle())),
                    Role.HIT);
        }
        return sketch.diagram(words.get("diagram.slice"));
    }

    private static void draw(Sketch sketch, Plot plot, List<CrossSection.Segment> segments, Style style) {
        segments.stream()
                .limit(MOST_SEGMENTS)
                .forEach(segment -> sketch.line(plot.at(segment.from()), plot.at(segment.to()), style));
    }

    private static Mesh box() {
        MeshBuilder mesh = new MeshBuilder();
        for (int face = 0; face < 6; face++) {
            int axis = face % 3;
            Vec3 corner = Vec3.ZERO.with(axis, face < 3 ? 0 : 1);
            mesh.add(
                    Shapes.grid(1, 1, (u, v) -> corner.with((axis + 1) % 3, u).with((axis + 2) % 3, v)),
                    new Matrix4d());
        }
        return mesh.build();
    }
}
