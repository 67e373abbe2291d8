package dev.tickwork.bt.script;

import static java.util.Objects.requireNonNull;

import dev.tickwork.content.Catalog;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Fault;
import dev.tickwork.content.Node;
import dev.tickwork.content.Place;
import dev.tickwork.content.TextFile;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Explanation;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Setup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the {@code "scripts"} of a scenario. Each is parsed once, and shared by all its simulations. */
final class ScriptSection {
    private record Key(String kind, Place namedAt, String name) {}

    private final Setup setup;
    private final Catalog<Script> scripts = new Catalog<>("script");
    private final Map<String, Playback> byMind = new LinkedHashMap<>();
    private @Nullable Stage stage;

    ScriptSection(Setup setup) {
        this.setup = setup;
        setup.insights().explain(Insights.MIND, this::explain);
    }

    private void explain(int slot, Explanation out) {
        String mind = setup.minds().nameOf(slot);
        Playback playback = byMind.get(mind);
        if (mind != null && playback != null) {
            out.node(0, mind, playback.describe(slot), setup.minds().isHeld(slot) ? null : Status.RUNNING);
        }
    }

    void read(Node section) {
        stage = new Stage(setup, section);
        section.get("folder").items().forEach(this::readFolder);
        section.get("files").items().forEach(this::readFile);
        section.get("inline").members().forEach(this::readInline);
    }

    /** Gives a leaf the script that it names, once the section has been read. */
    void load(Node name, Playback playback) {
        Script script = scripts.find(name);
        if (script != null) {
            playback.load(script, requireNonNull(stage));
        }
    }

    private void readFolder(Node name) {
        Map<String, Script> found = name.withFile(folder -> once("folder", name, () -> Script.readAll(folder)));
        if (found != null) {
            found.forEach((script, lines) -> define(name, script, lines));
        }
    }

    private void readFile(Node name) {
        Script script = name.file(file -> once("file", name, () -> Script.parse(file)));
        if (script != null) {
            define(name, Script.nameOf(name.text().replace('\\', '/')), script);
        }
    }

    private void readInline(Node written) {
        List<Node> lines = written.items();
        String text = lines.stream().map(Node::text).collect(Collectors.joining("\n"));
        try {
            define(written, written.key(), once("inline", written.name(), () -> Script.parse(new TextFile("", text))));
        } catch (ContentException e) {
            Fault fault = e.faults().get(0);
            int index = fault.place().line() - 1;
            (index < lines.size() ? lines.get(index) : written).fault(fault.message());
        }
    }

    private <T> T once(String kind, Node name, Supplier<T> parser) {
        return setup.shared(new Key(kind, name.place(), name.text()), parser);
    }

    private void define(Node origin, String name, Script script) {
        if (scripts.find(name) == null) {
            scripts.add(name, script);
        }
        Node named = origin.foreign("name", origin.place(), name);
        setup.minds().define(named, fields -> {
            Playback playback = new Playback(fields::nextInt, fields.nextLong(), fields::dependOn, Playback.ENDLESS);
            byMind.put(name, playback);
            return playback.load(script, requireNonNull(stage));
        });
        scripts.warnIfUnused(named);
    }
}
