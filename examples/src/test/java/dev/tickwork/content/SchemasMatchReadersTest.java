package dev.tickwork.content;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Sets;
import dev.tickwork.Scenario;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.NodeKind;
import dev.tickwork.bt.Trees;
import dev.tickwork.bt.script.MovementScripts;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.dungeon.DungeonWorld;
import dev.tickwork.net.Replication;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.smartobjects.SmartObjects;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/**
 * Records what the readers ask for, and compares it with the schemas: keys, types, ranges, choices and defaults. When a
 * reader gains a key, add it to the schema; if it is an object, give every-key.json one too.
 */
class SchemasMatchReadersTest {
    private final SchemaFacts schema = new SchemaFacts();
    private final Set<String> asked = new TreeSet<>();

    @Test
    void theScenarioAndObjectSchemasSayWhatTheReadersAskFor() throws Exception {
        schema.add("scenario.schema.json", SchemaFacts.read("scenario.schema.json"), "");
        List<Plugin> plugins = plugins(DungeonWorld.scenario(
                new DungeonGenerator(DungeonSettings.builder().build()).generate(1)));
        Content sample =
                Content.empty().withFile(ContentSource.folder(Path.of("src/test/resources")), "every-key.json");
        for (Content content : List.of(
                sample,
                Content.empty().with("map", Map.of("file", "a.tmx")),
                Content.empty().with("map", "{file: 'a.tmx', objects: {}}"))) {
            record(content, root -> new Setup(root, 0, plugins, new HashMap<>()), keys -> schema.path("", keys));
        }
        assertSame(
                // Expressions, times of day and blackboard values, which readers take as text.
                ".*/(if|when|while|until|end|score|personality/\\*|blackboard/\\*|value) (type|number).*",
                "/(calendar/(start|night)|spawners/\\*/hours) (number|enum).*",
                // Ranges and defaults that follow from other content.
                ".*/(stats/\\*|stats/\\*/max|seekBelow|criticalBelow) number.*",
                "/entities/count integer 0 419430[0-2]",
                ".*/(nightDecay|seekBelow|criticalBelow|users|about|blocks|value|damage|health|stats/\\*|dungeon/monsters) default.*",
                "/entities/at default.*",
                // The points of a curve are read as any others are.
                "/needs/\\*/curve number.*");
    }

    @Test
    void theTreeSchemaSaysWhatEachNodeAsksFor() throws Exception {
        JsonNode node = SchemaFacts.read("tree.schema.json").at("/definitions/node");
        Map<String, JsonNode> cases = new HashMap<>();
        node.get("allOf")
                .forEach(each -> cases.put(each.at("/if/properties/class/const").asText(), each.get("then")));
        cases.forEach((name, then) -> schema.add("tree.schema.json", then, "/" + name));
        Scenario.Builder builder = Scenario.builder();
        List<Plugin> plugins = plugins(builder);
        // The nodes that importers write are not meant to be typed.
        List<NodeKind> kinds = builder.build().start(1).get(Trees.class).kinds().stream()
                .filter(kind -> !kind.name().matches("b3\\..*|BtCpp.*"))
                .toList();
        List<String> names = kinds.stream().map(NodeKind::name).toList();
        assertThat(node.at("/properties/class").findValuesAsText("const")).containsExactlyInAnyOrderElementsOf(names);

        Map<String, Object> trees = new HashMap<>();
        for (NodeKind kind : kinds) {
            JsonNode then = cases.getOrDefault(kind.name(), node.path("none"));
            JsonNode children = then.at("/properties/children");
            assertThat(List.of(
                            children.path("minItems").asInt(0),
                            children.path("maxItems").asInt(children.isObject() ? Integer.MAX_VALUE : 0)))
                    .as(kind.name())
                    .containsExactly(kind.leastChildren(), kind.mostChildren());
            Map<String, Object> bare = Map.of(
                    "class",
                    kind.name(),
                    "children",
                    Collections.nCopies(Math.min(64, kind.mostChildren()), Map.of("class", "Fail")));
            Map<String, Object> full = new HashMap<>(bare);
            kind.parameters()
                    .forEach(key -> full.put(
                            key,
                            key.matches("to|from")
                                    ? List.of(1, 1)
                                    : key.equals("points") ? List.of(List.of(1, 1)) : 1));
            trees.putAll(Map.of("bare" + kind.name(), bare, "full" + kind.name(), full));
        }
        record(Content.empty().with("trees", trees), root -> new Setup(root, 0, plugins, new HashMap<>()), keys -> {
            List<String> own =
                    keys.stream().dropWhile(key -> !names.contains(key)).toList();
            boolean isOfAnyNode = own.size() == 2 && node.get("properties").has(own.get(1));
            return own.isEmpty() || isOfAnyNode ? null : schema.path("", own);
        });
        assertSame(
                "/\\w+/children",
                ".*/if type boolean",
                "/Attack/to number.*",
                // It depends on whether the loop is endless.
                ".*/perTick default.*");
    }

    @Test
    void theGrammarSchemaSaysWhatItsReaderAsksFor() throws Exception {
        schema.add("grammar.schema.json", SchemaFacts.read("grammar.schema.json"), "");
        Method reader = Class.forName("dev.tickwork.dungeon.GrammarFile").getDeclaredMethod("read", Node.class);
        reader.setAccessible(true);
        String sample = """
                {kinds: {"~": {}}, rules: [{name: a, before: _, after: e, oncePer: 1, roles: [key], intensity: 1}]}""";
        record(
                Content.empty().withJson(new TextFile("grammar", sample)),
                root -> {
                    try {
                        return reader.invoke(null, root);
                    } catch (ReflectiveOperationException e) {
                        throw new LinkageError(e.getMessage(), e);
                    }
                },
                keys -> schema.path("", keys));
        assertSame();
    }

    private void record(Content content, Function<Node, ?> reader, Function<List<String>, String> toPath) {
        content.check(reader, new Review(List.of(), (keys, fact, details) -> {
            List<String> own = new ArrayList<>(keys.subList(1, keys.size()));
            if (fact.equals("key")) {
                own.add((String) details.get(0));
            }
            String path = toPath.apply(own);
            if (path != null) {
                lines(path, fact, details).forEach(asked::add);
            }
        }));
    }

    private static List<String> lines(String path, String fact, List<?> details) {
        Object first = details.get(0);
        return switch (fact) {
            case "key" -> path.endsWith("*") ? List.of() : List.of(path);
            case "number", "integer" ->
                List.of(path + " " + SchemaFacts.range(fact, (Double) first, (Double) details.get(1)));
            case "enum" ->
                ((List<?>) first).stream().map(word -> path + " enum " + word).toList();
            // A huge default stands for "no limit".
            default ->
                first instanceof Number number && number.doubleValue() > 1e6
                        ? List.of()
                        : List.of(path + " " + fact + " " + SchemaFacts.value(first));
        };
    }

    private void assertSame(String... exceptions) {
        Pattern excepted = Pattern.compile(String.join("|", exceptions));
        assertThat(Sets.symmetricDifference(asked, schema.lines).stream()
                        .filter(excepted.asMatchPredicate().negate())
                        .map(line -> (asked.contains(line) ? "\nonly in a reader: " : "\nonly in the schema: ") + line))
                .isEmpty();
        assertThat(asked).hasSizeGreaterThan(30);
    }

    @SuppressWarnings("unchecked")
    private static List<Plugin> plugins(Scenario.Builder builder) throws ReflectiveOperationException {
        builder.use(new BehaviorTrees(), new MovementScripts(), new SmartObjects(), Replication.PLUGIN);
        Field plugins = Scenario.Builder.class.getDeclaredField("plugins");
        plugins.setAccessible(true);
        return (List<Plugin>) plugins.get(builder);
    }
}
