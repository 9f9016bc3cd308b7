import edu.stanford.nlp.ling.CoreAnnotations.SentencesAnnotation;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.naturalli.NaturalLogicAnnotations.RelationTriplesAnnotation;
import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;

/** Stanford OpenIE's triples for a file of one document a line, in the form that ../triples.ts reads. */
public class Triples {
  public static void main(String[] arguments) throws Exception {
    var properties = new Properties();
    properties.setProperty("annotators", "tokenize,pos,lemma,depparse,natlog,openie");
    var pipeline = new StanfordCoreNLP(properties);
    var lines = Files.readAllLines(Path.of(arguments[0]));
    for (int row = 0; row < lines.size(); row++) {
      for (var sentence : pipeline.process(lines.get(row)).get(SentencesAnnotation.class)) {
        for (var triple : sentence.get(RelationTriplesAnnotation.class)) {
          var out = new StringBuilder(row + "\t" + triple.confidence);
          out.append("\t" + span(triple.subject) + "\t" + span(triple.object));
          for (var word : triple.relation) out.append("\t" + span(List.of(word)) + " " + word.tag());
          System.out.println(out);
        }
      }
    }
  }

  static String span(List<CoreLabel> words) {
    return words.get(0).beginPosition() + " " + words.get(words.size() - 1).endPosition();
  }
}
