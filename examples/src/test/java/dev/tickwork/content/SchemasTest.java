package dev.tickwork.content;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tickwork.Scenario;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.dungeon.Grammar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The schemas, as a validator that is not ours applies them. */
class SchemasTest {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_7,
            registry -> registry.schemas(address -> address.endsWith(".schema.json")
                    ? SchemaFacts.read(address.substring(address.lastIndexOf('/') + 1))
                            .toString()
                    : null));

    private static List<?> errors(String schema, JsonNode document) {
        return SCHEMAS.getSchema(SchemaLocation.of("file:/schemas/" + schema + ".schema.json"))
                .validate(document);
    }

    @ParameterizedTest
    @ValueSource(strings = {"scenario", "tree", "objects", "grammar"})
    void eachIsADraft7Schema(String name) {
        assertThat(SCHEMAS.getSchema(SchemaLocation.of("classpath:draft-07/schema"))
                        .validate(SchemaFacts.read(name + ".schema.json")))
                .isEmpty();
    }

    @Test
    void everyExampleAndAllThatTheDocsShowPasses() throws IOException {
        List<String> texts = new ArrayList<>(List.of(Files.readString(Path.of("src/test/resources/every-key.json"))));
        for (String folder : List.of("src/main/resources", "../sim-dungeon/src/main/resources", "../docs")) {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                for (Path file : files.toList()) {
                    if (file.toString().endsWith(".json")) {
                        texts.add(Files.readString(file));
                    } else if (file.toString().endsWith(".md")) {
                        Pattern.compile("(?ms)^```json[^\\n]*\\n(.*?)^```$")
                                .matcher(Files.readString(file))
                                .results()
                                .forEach(block -> texts.add(block.group(1)));
                    }
                }
            }
        }
        assertThat(texts).hasSizeGreaterThan(30);
        for (String text : texts) {
            JsonNode document = JSON.readTree(text);
            assertThat(errors(
                            document.has("rules") ? "grammar" : document.has("class") ? "tree" : "scenario", document))
                    .as(text)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            scenario | {weather: {rain: 1}, prefabs: {cat: {purrs: [1, 2]}}, trees: {cat: {class: 'Purr', loud: true}}}
            scenario | {prefabs: 'prefabs.json', entities: 'level/ONE.JSON', calendar: 'days.json', trees: {a: 'a.xml#Main'}}
            scenario | {$schema: 'x', tags: 'one', prefabs: {rat: {sight: null, speed: null, offers: 'offers.json'}}}
            objects  | {$schema: 'x', bed: {offers: {sleep: {duration: 8, gains: {energy: 1}}}}}
            tree     | {$schema: 'x', class: 'Juggle', children: [{class: 'Wander', radius: '$far'}, 'more.json']}
            tree     | {class: 'Timeout', seconds: ['$least', 3], children: [{class: 'Flee', panic: 2}]}
            grammar  | {$schema: 'x', rules: []}
            """)
    void whatAGameMayWritePasses(String schema, String json) throws IOException {
        assertThat(errors(schema, JSON.readTree(json))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            scenario | {tickRate: 0}
            scenario | {prefabs: 'prefabs.txt'}
            scenario | {prefabs: {rat: {speed: 'fast'}}}
            scenario | {prefabs: {rat: {sight: {rnage: 3}}}}
            scenario | {entities: [{count: 2}]}
            scenario | {entities: [{prefab: 'rat', at: [1]}]}
            scenario | {entities: [{prefab: 'rat', at: 'middle'}]}
            scenario | {calendar: {start: 25}}
            scenario | {trees: {rat: {class: 'Wander', radius: 0}}}
            objects  | {bed: {offers: {sleep: {when: 'later'}}}}
            objects  | {bed: {offers: {sleep: {gains: 1}}}}
            tree     | {children: []}
            tree     | {class: 'Sequence', children: []}
            tree     | {class: 'Selector', children: [{class: 'Check'}]}
            tree     | {class: 'Invert', children: [{class: 'Fail'}, {class: 'Fail'}]}
            tree     | {class: 'GoTo', routing: 'fastest'}
            grammar  | {rules: [{name: 'a', before: ['_']}]}
            grammar  | {rules: [{name: 'a', before: ['_'], after: ['e'], roles: ['shop']}]}
            """)
    void aTypicalMistakeFails(String schema, String json) throws IOException {
        assertThat(errors(schema, JSON.readTree(json))).isNotEmpty();
    }

    @Test
    void namingASchemaInAnyFileLeavesTheContentAsItWas(@TempDir Path folder) throws IOException {
        List<Long> hashes = new ArrayList<>();
        for (String start : List.of("{", "{'$schema': '../schemas/some.schema.json', ")) {
            Files.writeString(folder.resolve("prefabs.json"), start + "rat: {mind: idle}}");
            Files.writeString(folder.resolve("idle.json"), start + "class: Wait}");
            Path game = Files.writeString(
                    folder.resolve("game.json"), start + "prefabs: prefabs.json, trees: {idle: idle.json}}");
            hashes.add(Scenario.builder()
                    .use(new BehaviorTrees())
                    .load(game)
                    .build()
                    .contentHash());
            assertThat(Grammar.read(new TextFile("rooms.json", start + "rules: []}"))
                            .rules())
                    .isEmpty();
        }
        assertThat(hashes.get(1)).isEqualTo(hashes.get(0));
    }
}
