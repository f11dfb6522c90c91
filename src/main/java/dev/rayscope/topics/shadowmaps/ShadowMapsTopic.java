package dev.rayscope.topics.shadowmaps;

import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.lesson.Param;
import dev.rayscope.lesson.Staging;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Topic;
import dev.rayscope.lesson.Values;
import java.util.List;

/** Renders the scene with a shadow map, and replays the clicked pixel for each step. */
public final class ShadowMapsTopic implements Topic {
    private final Renders renders = new Renders();

    @Override
    public String id() {
        return "shadow-maps";
    }

    @Override
    public List<String> mistakes() {
        return ShadowMistakes.IDS;
    }

    @Override
    public boolean isScenery(SceneObject object) {
        return Staging.isFloor(object);
    }

    @Override
    public List<Param> params(Values values) {
        return ShadowParams.all();
    }

    @Override
    public List<Step> steps(Values values) {
        Probe probe = Probe.of(values, ShadowParams.shot(values, renders));
        return List.of(
                LookupSteps.depthPass(probe),
                LookupSteps.lightSpace(probe),
                LookupSteps.divide(probe),
                LookupSteps.uv(probe),
                LookupSteps.texel(probe),
                TestSteps.test(probe),
                TestSteps.bias(probe),
                TestSteps.pcf(probe),
                ScoreSteps.score(probe),
                ScoreSteps.wipe(probe));
    }
}
