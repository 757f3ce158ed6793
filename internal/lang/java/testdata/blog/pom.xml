<project><properties><log4j2.version>2.14.1</log4j2.version></properties></project>
