<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>relatum.bench</groupId>
  <artifactId>reverb</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>edu.washington.cs.knowitall</groupId>
      <artifactId>reverb-core</artifactId>
      <version>1.4.3</version>
    </dependency>
  </dependencies>
</project>
