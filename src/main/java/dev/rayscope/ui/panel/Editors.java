package dev.rayscope.ui.panel;

import dev.rayscope.content.Page;
import dev.rayscope.lesson.Param;
import dev.rayscope.ui.state.Session;
import java.util.List;
import java.util.function.Consumer;

/** The editors of a list of parameters. They are rebuilt only when the list changes, so none loses a drag or the focus. */
final class Editors {
    private final Session session;
    private final Consumer<List<ParamEditor>> install;
    private List<Object> shapes = List.of("none yet");
    private List<ParamEditor> editors = List.of();

    Editors(Session session, Consumer<List<ParamEditor>> install) {
        this.session = session;
        this.install = install;
    }

    void show(List<Param> params, Page page) {
        List<Object> next = params.stream()
                .<Object>map(param -> List.of(param.id(), param.kind()))
                .toList();
        if (!next.equals(shapes)) {
            shapes = next;
            editors = params.stream()
                    .map(param -> new ParamEditor(param, page.lesson().words(), session))
                    .toList();
            install.accept(editors);
        }
        for (int i = 0; i < params.size(); i++) {
            editors.get(i).show(params.get(i), page.values());
        }
    }
}
