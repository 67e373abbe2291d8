package dev.tickwork.bt;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.content.ContentSource;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Plugin;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Files held in memory, and what the tests of every format do with them. */
final class TreeFiles {
    private TreeFiles() {}

    static ContentSource source(Map<String, String> files) {
        return name -> {
            if (!files.containsKey(name)) {
                throw new NoSuchFileException(name);
            }
            return new ByteArrayInputStream(files.get(name).getBytes(StandardCharsets.UTF_8));
        };
    }

    static Tree read(String name, String text) {
        return TreeFormats.read(source(Map.of(name.replaceFirst("#.*", ""), text)), name);
    }

    /** The content of a tree in our JSON, to compare with. */
    static Object content(String json) {
        return read("expected.json", json).asContent();
    }

    static String json(Object content) {
        if (content instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> json(entry.getKey()) + ":" + json(entry.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        if (content instanceof List<?> list) {
            return "[" + Joiner.on(',').join(Lists.transform(list, TreeFiles::json)) + "]";
        }
        return '"'
                + content.toString().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n")
                + '"';
    }

    /** One agent, four ticks a second, whose mind is the named file. */
    static Simulation start(Map<String, String> files, String name, Plugin leaves) {
        Map<String, String> all = new HashMap<>(files);
        all.put(
                "game.json",
                "{tickRate: 4, prefabs: {agent: {mind: main}}, entities: [{prefab: agent}], trees: {main: " + name
                        + "}}");
        return Scenario.builder()
                .use(new BehaviorTrees(), leaves)
                .load(source(all), "game.json")
                .build()
                .start(1);
    }

    /** Steps once, and tells how the root ended. */
    static Status step(Simulation sim) {
        Status[] last = new Status[1];
        sim.get(Trees.class).trace((slot, node, status) -> last[0] = status);
        sim.step();
        return last[0];
    }
}
