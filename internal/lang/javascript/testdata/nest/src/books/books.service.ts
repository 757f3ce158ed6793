import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';

export interface Catalogue {
  search(title: string): Promise<unknown>;
  page(offset: number): Promise<unknown>;
}

@Injectable()
export class BooksService implements Catalogue {
  constructor(@InjectRepository(Object) private readonly books: Repository<object>) {}

  search(title: string) {
    return this.books
      .createQueryBuilder('book')
      .where('book.title = :title', { title })
      .orWhere(`book.subtitle = '${title}'`) // want: sql-injection
      .getMany();
  }

  page(offset: number) {
    return this.books.query(`SELECT * FROM books OFFSET ${offset}`);
  }
}
