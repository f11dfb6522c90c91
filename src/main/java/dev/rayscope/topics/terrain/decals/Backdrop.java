package dev.rayscope.topics.terrain.decals;

import dev.rayscope.core.decals.GroundReceiver;
import dev.rayscope.core.decals.ObjectReceiver;
import dev.rayscope.core.decals.Piece;
import dev.rayscope.core.decals.Receiver;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Camera;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.picking.ClickRay;
import dev.rayscope.core.picking.Picker;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.figure.Frames;
import dev.rayscope.topics.terrain.Land;
import dev.rayscope.topics.terrain.Landscape;
import dev.rayscope.topics.terrain.Patches;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the decals land on: the scene's objects if any is visible, and otherwise the terrain. */
final class Backdrop {
    /** How far above a user's terrain the eye stays. */
    private static final double HEADROOM = 25;

    final Frames frames = new Frames();
    private final Patches patches = new Patches();

    static boolean isTerrain(Values values) {
        return values.scene().visibleObjects().isEmpty();
    }

    static Receiver receiver(Values values) {
        if (!isTerrain(values)) {
            return new ObjectReceiver(values.scene());
        }
        Land land = Landscape.of(values);
        return new GroundReceiver(land.ground(), land.worldFromTerrain());
    }

    static Receiver.@Nullable Spot spot(Values values, Receiver receiver) {
        ClickRay ray = new Picker(values.scene()).rayThrough(values.click());
        return receiver.pick(ray.world(), ray.drawn());
    }

    List<Piece> pieces(Values values, String groundName) {
        return isTerrain(values)
                ? patches.solids(Landscape.of(values)).stream()
                        .map(solid -> new Piece(groundName, solid.mesh(), solid.worldFromLocal()))
                        .toList()
                : new ObjectReceiver(values.scene()).pieces();
    }

    /** The camera stands close to the ground, so it moves up or down to suit the new one. */
    static Values withHeightMap(Values values, Values.Image image) {
        Scene scene = values.scene().withObjects(List.of());
        Values bare = KeptDecals.cleared(values).withScene(scene);
        Receiver ground = receiver(bare.withImage(image));
        Camera camera = scene.camera();
        Vec3 target = camera.target().with(1, heightAt(ground, camera.target()));
        double eyeHeight = Math.max(target.y(), heightAt(ground, camera.eye())) + HEADROOM;
        Camera moved = new Camera(camera.eye().with(1, eyeHeight), target, camera.up(), camera.lens());
        return Landscape.withHeightMap(bare.withScene(scene.withCamera(moved)), image);
    }

    private static double heightAt(Receiver ground, Vec3 place) {
        Receiver.Spot spot = ground.pick(new Ray(place.with(1, 1000), Vec3.Y.times(-1)), Interval.AHEAD);
        return spot == null ? 0 : (double) Math.round(spot.point().y());
    }
}
