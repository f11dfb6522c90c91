package dev.rayscope.topics.acceleration;

import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.picking.Hit;
import dev.rayscope.core.picking.Picker;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.CameraFigure;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Figures;
import dev.rayscope.lesson.figure.Mark;
import dev.rayscope.lesson.figure.SceneMarks;
import dev.rayscope.lesson.figure.SceneSpaces;
import dev.rayscope.lesson.figure.Scenery;
import dev.rayscope.lesson.figure.Sketch;
import dev.rayscope.lesson.figure.Solid;
import dev.rayscope.lesson.figure.Space;
import dev.rayscope.lesson.figure.SpaceFigure;
import dev.rayscope.lesson.figure.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The two 3D figures of a step, from the things that this lesson's steps differ in. */
record Views(
        Values values,
        List<Solid> solids,
        @Nullable Hit right,
        @Nullable Hit shown,
        Words words) {
    private static final double DEGREES_ASIDE = 50;

    /** The marks go in both views. The outside view moves in from the whole scene to the subject. */
    Figures figures(
            Sketch marks,
            List<Vec3> subject,
            CameraFigure.@Nullable Tint tint,
            Diagram diagram,
            Map<String, Table> tables) {
        Scene scene = values.scene();
        Ray ray = new Picker(scene).rayThrough(values.click()).world();
        Sketch answer = new Sketch().add(SceneMarks.hit(right, Role.HIT));
        Hit wrong = shown;
        if (wrong != null && !Hit.sameAnswer(right, wrong)) {
            answer.add(SceneMarks.hit(wrong, Role.WRONG))
                    .label(
                            wrong.point(),
                            words.get("figure.wrongHit", wrong.object().name()),
                            Role.WRONG);
        }
        List<Mark> ground = SceneMarks.ground(scene);
        List<Mark> inCamera =
                new Sketch().add(marks.marks()).add(answer.marks()).marks();
        List<Mark> outside = new Sketch()
                .add(marks.marks())
                .add(SceneMarks.ray(ray, right, SceneMarks.drawnLength(scene, ray), Role.RAY))
                .point(scene.camera().eye(), words.get("figure.eye"), Role.CAMERA)
                .add(answer.marks())
                .marks();
        List<Vec3> everything = Stream.concat(
                        scene.bounds().corners().stream(),
                        Stream.of(scene.camera().eye()))
                .toList();
        List<Mark> overlay = new Sketch()
                .dot(values.click(), Role.RAY, Mark.Symbol.CROSSHAIR)
                .marks();
        String note = tint == null
                ? ""
                : words.get(
                        tint.role() == Role.WRONG ? "figure.changed" : "figure.wasted",
                        tint.map().changedCount(),
                        tint.map().samples());
        List<Solid> seeThrough = solids.stream()
                .map(solid -> new Solid(solid.mesh(), solid.worldFromLocal(), true))
                .toList();
        return new Figures(
                new CameraFigure(
                        scene,
                        new Scenery(ground, solids, inCamera),
                        overlay,
                        tint,
                        (note + " " + SceneMarks.simplifiedNote(scene, words)).strip()),
                new SpaceFigure(
                        scene,
                        new Scenery(ground, seeThrough, outside),
                        space("space.scene", everything),
                        space("space.close", subject)),
                diagram,
                tables);
    }

    private Space space(String name, List<Vec3> subject) {
        return new SceneSpaces(values.scene(), words).around(name, subject, DEGREES_ASIDE, 20);
    }
}
