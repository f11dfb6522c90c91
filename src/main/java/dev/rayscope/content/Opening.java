package dev.rayscope.content;

import dev.rayscope.assets.BadInputException;
import dev.rayscope.assets.ModelFile;
import dev.rayscope.assets.ModelLibrary;
import dev.rayscope.assets.SceneFile;
import dev.rayscope.assets.UserFiles;
import dev.rayscope.assets.Yaml;
import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.lesson.Staging;
import dev.rayscope.lesson.Values;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FilenameUtils;

/** What a file that the user opens does to a lesson. It may be a model, a scene or a saved state. */
public sealed interface Opening {
    List<String> DOCUMENT_EXTENSIONS = List.of("yaml", "yml", "json", Workspace.EXTENSION);

    record State(Workspace workspace) implements Opening {}

    record Change(Values values) implements Opening {}

    /** A model replaces the scene's objects, and a scene file the whole scene. */
    static Opening of(Path file, Values current, Course course, ModelLibrary models) {
        if (!DOCUMENT_EXTENSIONS.contains(UserFiles.extension(file))) {
            return new Change(withModel(file, current, List.of(), models));
        }
        Yaml yaml = Yaml.read(file);
        if (Workspace.isState(yaml)) {
            return new State(Workspace.read(file, course, models));
        }
        Scene scene = SceneFile.read(yaml, SceneFile.folderOf(file), models);
        return new Change(current.withScene(scene).withClick(Staging.clickOnSomething(scene)));
    }

    static Values withModel(Path file, Values current, List<SceneObject> kept, ModelLibrary models) {
        Model model = models.read(file);
        String name = FilenameUtils.getBaseName(file.toString());
        return BadInputException.at(
                file.toString(), () -> Staging.place(current, kept, name, model, ModelFile.isLeftHanded(file)));
    }
}
