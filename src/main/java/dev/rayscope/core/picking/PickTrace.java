package dev.rayscope.core.picking;

import dev.rayscope.core.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Everything that one pick worked out, recorded from the ordinary code. */
public record PickTrace(
        ClickRay ray, List<ObjectTest> objects, @Nullable Hit hit) {
    public static PickTrace of(Picker picker, Vec2 click) {
        List<ClickRay> rays = new ArrayList<>();
        List<ObjectTest> objects = new ArrayList<>();
        Hit hit = picker.pick(click, new Picker.Listener() {
            @Override
            public void builtRay(ClickRay ray) {
                rays.add(ray);
            }

            @Override
            public void testedObject(ObjectTest test) {
                objects.add(test);
            }
        });
        return new PickTrace(rays.get(0), List.copyOf(objects), hit);
    }

    /** The index of the object that was hit or, after a miss, of the first whose box was; else zero. */
    public int mostInvolved() {
        IntPredicate involved = i ->
                hit == null ? objects.get(i).boxHit() : objects.get(i).object().equals(hit.object());
        return IntStream.range(0, objects.size()).filter(involved).findFirst().orElse(0);
    }
}
